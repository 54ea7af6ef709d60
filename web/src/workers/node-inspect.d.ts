// The package is Node's own `util.inspect`, and comes with no types.
declare module "node-inspect-extracted" {
  export { format, inspect } from "node:util";
}
