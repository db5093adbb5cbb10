/** The import rules of docs/internals/architecture.md. */
const rule = (name, from, to) => ({ name, severity: "error", from, to });

/** A folder imports only those before it. */
const PURE = ["frame", "text", "road", "vehicle-manager", "api", "timeline", "scene", "analysis", "run", "simulator"];
const LAYERS = [...PURE, "files", "formats", "mqtt", "players", "host", "cli"];
const anyOf = (folders) => `^src/(${folders.join("|")})/`;

module.exports = {
  forbidden: [
    rule("no-cycles", {}, { circular: true }),
    ...LAYERS.map((folder, at) =>
      rule(
        `${folder}-imports-downward`,
        { path: anyOf([folder]) },
        { path: "^src/", pathNot: anyOf(LAYERS.slice(0, at + 1)) },
      ),
    ),
    rule("every-folder-has-a-place", { path: "^src/[^/]+/", pathNot: anyOf(LAYERS) }, {}),
    rule("nothing-imports-cli", { pathNot: "^src/cli/" }, { path: "^src/cli/" }),
    rule("src-knows-no-page", { path: "^src/" }, { path: "^(renderer|electron)/|node_modules/three/" }),
    rule("no-node", { path: ["^renderer/", anyOf(PURE)] }, { dependencyTypes: ["core"] }),
    rule("page-uses-pure-folders", { path: "^renderer/" }, { path: "^src/", pathNot: anyOf(PURE) }),
    rule(
      "folders-through-their-index",
      { path: "^src/([^/]+)/" },
      { path: "^src/[^/]+/", pathNot: ["^src/$1/", "^src/[^/]+/index\\.ts$"] },
    ),
    rule(
      "src-through-its-indexes",
      { path: "^(renderer/|electron/|src/index)" },
      { path: "^src/", pathNot: "^src/[^/]+/index\\.ts$" },
    ),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
  },
};
