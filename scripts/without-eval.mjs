/*
 * The Basis transcoder's bindings (Emscripten's embind) build functions from text, which the page's content security
 * policy forbids. These closures do the same work. They are text, as they use the transcoder's own variables.
 */
const REPLACEMENTS = [
  [
    // Calls from JavaScript into C++.
    "newFunc(Function,args)(...closureArgs)",
    `function (...values) {
      const destructors = needsDestructorStack ? [] : null;
      const types = argTypes.slice(isClassMethodFunc ? 1 : 2);
      const given = isClassMethodFunc ? [this, ...values] : values;
      const wired = types.map((type, at) => type.toWireType(destructors, given[at]));
      const result = cppInvokerFunc(cppTargetFunc, ...wired);
      if (destructors) runDestructors(destructors);
      else types.forEach((type, at) => type.destructorFunction?.(wired[at]));
      if (returns) return argTypes[0].fromWireType(result);
    }`,
  ],
  [
    // Calls from C++ into JavaScript. Kind 1 is a constructor.
    "newFunc(Function,params)(...args)",
    `function (object, method, destructorsRef, pointer) {
      const values = types.map((type) => {
        const value = type.readValueFromPointer(pointer);
        pointer += type.argPackAdvance;
        return value;
      });
      const result = kind === 1 ? new method(...values) : method.apply(object, values);
      if (!retType.isVoid) return emval_returnValue(retType, destructorsRef, result);
    }`,
  ],
];

/** The source of three's `basis_transcoder.js`, changed to run where `eval` is forbidden. */
export function withoutEval(source) {
  return REPLACEMENTS.reduce((text, [call, closure]) => {
    if (!text.includes(call)) throw new Error(`basis_transcoder.js has changed: it no longer holds ${call}`);
    return text.replace(call, closure);
  }, source);
}
