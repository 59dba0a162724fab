package wattframe.learn.network;

import ai.onnx.proto.OnnxMl.AttributeProto;
import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import ai.onnx.proto.OnnxMl.TensorShapeProto;
import ai.onnx.proto.OnnxMl.ValueInfoProto;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntToDoubleFunction;

/**
 * Writes a standard ONNX model with one input matrix, a row for each setting. Each method returns its result's name.
 */
public final class OnnxGraph {
    public static final String INPUT = "features";
    static final String FORMAT_KEY = "format";
    static final String FORMAT = "1";
    static final String INPUTS_KEY = "inputs";
    private static final int IR_VERSION = 7;
    private static final int OPERATOR_SET = 13;

    private final GraphProto.Builder graph = GraphProto.newBuilder();
    private final List<String> inputNames;

    public OnnxGraph(String name, List<String> inputNames) {
        this.inputNames = inputNames;
        graph.setName(name).addInput(matrix(INPUT, inputNames.size()));
    }

    public String network(String input, Mlp network) {
        String values = input;
        for (Mlp.Layer layer : network.layers()) {
            String sums = affine(values, layer.inputs, layer.weights);
            values = switch (layer.activation) {
                case NONE -> sums;
                case SOFTPLUS -> softplus(sums);
                case TANH -> operator("Tanh", sums);
            };
        }
        return values;
    }

    /** The weights are by output, each row ending in its bias. */
    public String affine(String input, int inputs, double[] weights) {
        int outputs = weights.length / (inputs + 1);
        String matrix = constant(i -> weights[i % outputs * (inputs + 1) + i / outputs], inputs, outputs);
        String bias = constant(output -> weights[output * (inputs + 1) + inputs], outputs);
        return operator("Gemm", input, matrix, bias);
    }

    /** Joins the matrices side by side. */
    public String concat(String left, String right) {
        String result = operator("Concat", left, right);
        graph.getNodeBuilder(graph.getNodeCount() - 1)
                .addAttributeBuilder()
                .setName("axis")
                .setType(AttributeProto.AttributeType.INT)
                .setI(1);
        return result;
    }

    public String plus(String input, double amount) {
        return operator("Add", input, constant(i -> amount, 1));
    }

    public String operator(String type, String... inputs) {
        String result = type.toLowerCase(Locale.ROOT) + graph.getNodeCount();
        graph.addNode(NodeProto.newBuilder()
                .setOpType(type)
                .addAllInput(List.of(inputs))
                .addOutput(result));
        return result;
    }

    /** Offers a column under a name. */
    public void output(String name, String column) {
        graph.addNode(
                NodeProto.newBuilder().setOpType("Identity").addInput(column).addOutput(name));
        graph.addOutput(matrix(name, 1));
    }

    public byte[] toBytes() {
        ModelProto.Builder model =
                ModelProto.newBuilder().setIrVersion(IR_VERSION).setProducerName("Wattframe");
        model.addOpsetImportBuilder().setVersion(OPERATOR_SET);
        model.addMetadataPropsBuilder().setKey(FORMAT_KEY).setValue(FORMAT);
        model.addMetadataPropsBuilder().setKey(INPUTS_KEY).setValue(String.join(" ", inputNames));
        return model.setGraph(graph).build().toByteArray();
    }

    // The same function as the Softplus operator, which ONNX Runtime does not vectorise and runs three times slower.
    private String softplus(String input) {
        return operator("Sub", operator("Relu", input), operator("Log", operator("Sigmoid", operator("Abs", input))));
    }

    private String constant(IntToDoubleFunction valueAt, int... shape) {
        TensorProto.Builder tensor = graph.addInitializerBuilder().setDataType(TensorProto.DataType.FLOAT_VALUE);
        tensor.setName("weights" + graph.getInitializerCount());
        Arrays.stream(shape).forEach(tensor::addDims);
        int count = Arrays.stream(shape).reduce(1, Math::multiplyExact);
        for (int i = 0; i < count; i++) {
            tensor.addFloatData((float) valueAt.applyAsDouble(i));
        }
        return tensor.getName();
    }

    private static ValueInfoProto matrix(String name, int columns) {
        ValueInfoProto.Builder value = ValueInfoProto.newBuilder().setName(name);
        TensorShapeProto.Builder shape = value.getTypeBuilder()
                .getTensorTypeBuilder()
                .setElemType(TensorProto.DataType.FLOAT_VALUE)
                .getShapeBuilder();
        shape.addDimBuilder().setDimParam("settings");
        shape.addDimBuilder().setDimValue(columns);
        return value.build();
    }
}
