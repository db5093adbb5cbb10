/** The import rules of docs/architecture.md. */
const rule = (name, from, to) => ({ name, severity: "error", from, to });

module.exports = {
  forbidden: [
    rule("no-cycles", {}, { circular: true }),
    rule("protocol-stands-alone", { path: "^src/protocol/" }, { path: "^src/", pathNot: "^src/protocol/" }),
    rule("road-only-reads", { path: "^src/road/" }, { path: "^src/", pathNot: "^src/(road|protocol|text)/" }),
    rule("nothing-imports-cli", { pathNot: "^src/cli/" }, { path: "^src/cli/" }),
    rule("host-is-on-top", { path: "^(src|renderer)/", pathNot: "^src/(host/|cli/|index)" }, { path: "^src/host/" }),
    rule("src-knows-no-page", { path: "^src/" }, { path: "^(renderer|electron)/|node_modules/three/" }),
    rule(
      "no-node-in-the-page",
      { path: "^(renderer|src/(protocol|road|text|vehicle-manager))/" },
      { dependencyTypes: ["core"] },
    ),
    rule(
      "page-uses-pure-folders",
      { path: "^renderer/" },
      { path: "^src/", pathNot: "^src/(protocol|road|text|vehicle-manager)/" },
    ),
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
