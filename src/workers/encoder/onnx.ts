import protobuf from "protobufjs";

/** The few parts of the ONNX file format that a graph needs, with the format's own field numbers. */
const Model = protobuf
  .parse(`
    syntax = "proto2";
    message Model { optional int64 version = 1; optional Graph graph = 7; repeated OperatorSet operatorSets = 8; }
    message OperatorSet { optional string domain = 1; optional int64 version = 2; }
    message Graph { repeated Node nodes = 1; repeated Constant constants = 5; repeated Port inputs = 11; repeated Port outputs = 12; }
    message Node { repeated string inputs = 1; repeated string outputs = 2; optional string operator = 4; repeated Attribute attributes = 5; optional string domain = 7; }
    message Attribute { optional string name = 1; optional float real = 2; optional int64 whole = 3; repeated int64 wholes = 8; optional int32 type = 20; }
    message Constant { repeated int64 shape = 1; optional int32 type = 2; optional string name = 8; optional bytes data = 9; }
    message Port { optional string name = 1; optional PortType type = 2; }
    message PortType { optional TensorType tensor = 1; }
    message TensorType { optional int32 type = 1; }`)
  .root.lookupType("Model");

const FILE_VERSION = 9;
const RUNTIME_DOMAIN = "com.microsoft";
const OPERATOR_SETS = [
  { domain: "", version: 20 },
  { domain: RUNTIME_DOMAIN, version: 1 },
];
export const TENSOR = { float: 1, uint8: 2, int8: 3, int64: 7 };
const ATTRIBUTE = { real: 1, whole: 2, wholes: 7 };

type Numbers = Float32Array | Uint8Array | Int8Array | BigInt64Array;
type Attributes = Record<string, number | number[]>;

function attribute([name, value]: [string, number | number[]]): object {
  if (Array.isArray(value)) return { name, wholes: value, type: ATTRIBUTE.wholes };
  return Number.isInteger(value)
    ? { name, whole: value, type: ATTRIBUTE.whole }
    : { name, real: value, type: ATTRIBUTE.real };
}

function typeOf(numbers: Numbers): number {
  if (numbers instanceof Float32Array) return TENSOR.float;
  if (numbers instanceof Uint8Array) return TENSOR.uint8;
  return numbers instanceof Int8Array ? TENSOR.int8 : TENSOR.int64;
}

/** Writes an ONNX graph. Each method returns the name of the value that it adds. */
export class Graph {
  readonly #nodes: object[] = [];
  readonly #constants: object[] = [];

  constant(numbers: Numbers, shape = [numbers.length]): string {
    const name = `constant${this.#constants.length}`;
    const data = new Uint8Array(numbers.buffer, numbers.byteOffset, numbers.byteLength);
    this.#constants.push({ name, shape, type: typeOf(numbers), data });
    return name;
  }

  wholes(...numbers: number[]): string {
    return this.constant(BigInt64Array.from(numbers, BigInt));
  }

  apply(operator: string, inputs: string[], attributes: Attributes = {}, domain = ""): string {
    const name = `value${this.#nodes.length}`;
    const described = Object.entries(attributes).map(attribute);
    this.#nodes.push({ operator, domain, inputs, outputs: [name], attributes: described });
    return name;
  }

  /** An operator of ONNX Runtime's own, which is not in the standard. */
  applyFused(operator: string, inputs: string[]): string {
    return this.apply(operator, inputs, {}, RUNTIME_DOMAIN);
  }

  /** The file, for a graph that takes one tensor of floats and gives one. */
  toBytes(input: string, output: string): Uint8Array {
    const port = (name: string): object[] => [{ name, type: { tensor: { type: TENSOR.float } } }];
    const graph = { nodes: this.#nodes, constants: this.#constants, inputs: port(input), outputs: port(output) };
    return Model.encode({ version: FILE_VERSION, operatorSets: OPERATOR_SETS, graph }).finish();
  }
}
