package wattframe.learn.network;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import ai.onnxruntime.OrtSession;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** One model in ONNX Runtime, on the caller's thread, with its input and outputs in memory that is allocated once. */
public final class OnnxSession implements AutoCloseable {
    private static final String INVALID = "it is not a valid ONNX model";

    private final OrtEnvironment environment = OnnxRuntime.ENVIRONMENT;
    /** ONNX Runtime requires the options to outlive the session. */
    private final OrtSession.SessionOptions options = new OrtSession.SessionOptions();

    private final OrtSession session;
    private final FloatBuffer input;
    private final List<FloatBuffer> outputs = new ArrayList<>();
    private final Map<String, OnnxTensor> inputTensors = new HashMap<>();
    private final Map<String, OnnxTensor> outputTensors = new HashMap<>();
    private boolean closed;

    /**
     * Opens a model that {@link OnnxGraph} wrote.
     *
     * @throws IllegalArgumentException if the bytes are no model with these inputs and outputs
     */
    public OnnxSession(byte[] model, int rows, List<String> inputNames, List<String> outputNames) {
        session = open(model);
        try {
            requireMatch(inputNames, outputNames);
            input = pin(OnnxGraph.INPUT, rows, inputNames.size(), inputTensors);
            for (String name : outputNames) {
                outputs.add(pin(name, rows, 1, outputTensors));
            }
        } catch (OrtException | IllegalArgumentException e) {
            close();
            throw new IllegalArgumentException(e instanceof OrtException ? INVALID : e.getMessage(), e);
        }
    }

    /** Only the first call takes any time. */
    public static void loadLibrary() {
        Objects.requireNonNull(OnnxRuntime.ENVIRONMENT);
    }

    private OrtSession open(byte[] model) {
        try {
            // With one thread there is no pool, whose workers would spin between frames and spend the budget.
            options.setIntraOpNumThreads(1);
            options.setInterOpNumThreads(1);
            // In a host's environment, it would print what the exception tells anyway.
            options.setSessionLogLevel(OrtLoggingLevel.ORT_LOGGING_LEVEL_FATAL);
            return environment.createSession(model, options);
        } catch (OrtException e) {
            options.close();
            throw new IllegalArgumentException(INVALID, e);
        }
    }

    /** Takes the rows one after another, and fills one array for each output. */
    public void run(float[] rows, float[]... results) {
        input.put(0, rows);
        try {
            session.run(inputTensors, outputTensors).close();
        } catch (OrtException e) {
            throw new IllegalStateException("ONNX Runtime failed: " + e.getMessage(), e);
        }
        for (int i = 0; i < results.length; i++) {
            outputs.get(i).get(0, results[i]);
        }
    }

    private void requireMatch(List<String> inputNames, List<String> outputNames) throws OrtException {
        Map<String, String> properties = session.getMetadata().getCustomMetadata();
        if (!OnnxGraph.FORMAT.equals(properties.get(OnnxGraph.FORMAT_KEY))) {
            throw new IllegalArgumentException("it is not a Wattframe model of format " + OnnxGraph.FORMAT);
        }
        boolean matches = String.join(" ", inputNames).equals(properties.get(OnnxGraph.INPUTS_KEY))
                && session.getOutputNames().containsAll(outputNames);
        if (!matches) {
            throw new IllegalArgumentException("it was trained for other inputs or outputs");
        }
    }

    private FloatBuffer pin(String name, int rows, int columns, Map<String, OnnxTensor> tensors) throws OrtException {
        FloatBuffer memory = ByteBuffer.allocateDirect(Float.BYTES * rows * columns)
                .order(ByteOrder.nativeOrder())
                .asFloatBuffer();
        tensors.put(name, OnnxTensor.createTensor(environment, memory, new long[] {rows, columns}));
        return memory;
    }

    /** ONNX Runtime throws if a session is closed twice. */
    @Override
    public void close() {
        if (closed) {
            return;
        }
        closed = true;
        inputTensors.values().forEach(OnnxTensor::close);
        outputTensors.values().forEach(OnnxTensor::close);
        try {
            session.close();
        } catch (OrtException e) {
            throw new IllegalStateException(e);
        } finally {
            options.close();
        }
    }
}
