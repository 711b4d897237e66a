// 1.17 is the last version with no install script: later ones download GPU libraries from outside the npm registry.
// It was published without its types, which are those of the package that it re-exports.
declare module "onnxruntime-node" {
  import * as runtime from "onnxruntime-common";

  export default runtime;
  export type { InferenceSession } from "onnxruntime-common";
}
