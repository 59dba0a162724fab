package wattframe.learn.network;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Fully connected hidden layers and a linear output layer, with backpropagation for one sample at a time. */
public final class Mlp {
    private final List<Layer> layers = new ArrayList<>();

    /** What a layer does to its weighted sums. */
    enum Activation {
        NONE,
        SOFTPLUS,
        TANH
    }

    /** One layer. Its weights are stored by output, each row ending in its bias. */
    static final class Layer {
        final int inputs;
        final int outputs;
        final Activation activation;
        final double[] weights;
        final double[] gradients;
        private final double[] values;
        private final double[] slopes;
        private final double[] inputGradients;
        private double[] input;

        private Layer(int inputs, int outputs, Activation activation, Random random) {
            this.activation = activation;
            this.inputs = inputs;
            this.outputs = outputs;
            weights = new double[outputs * (inputs + 1)];
            gradients = new double[weights.length];
            values = new double[outputs];
            slopes = new double[outputs];
            inputGradients = new double[inputs];
            input = inputGradients;
            Arrays.setAll(
                    weights, i -> i % (inputs + 1) == inputs ? 0 : random.nextGaussian() * Math.sqrt(2.0 / inputs));
        }

        private double[] forward(double[] given) {
            input = given;
            for (int output = 0; output < outputs; output++) {
                int row = output * (inputs + 1);
                double sum = weights[row + inputs];
                for (int i = 0; i < inputs; i++) {
                    sum += weights[row + i] * given[i];
                }
                values[output] = sum;
                slopes[output] = 1;
                if (activation == Activation.TANH) {
                    // This is several times quicker than Math.tanh, for which Java 17 has no intrinsic.
                    values[output] = 1 - 2 / (Math.exp(2 * sum) + 1);
                    slopes[output] = 1 - values[output] * values[output];
                } else if (activation == Activation.SOFTPLUS) {
                    // In this form no exponential can overflow.
                    double tail = Math.exp(-Math.abs(sum));
                    values[output] = Math.max(sum, 0) + Math.log(1 + tail);
                    slopes[output] = (sum > 0 ? 1 : tail) / (1 + tail);
                }
            }
            return values;
        }

        private double[] backward(double[] outputGradients) {
            Arrays.fill(inputGradients, 0);
            for (int output = 0; output < outputs; output++) {
                int row = output * (inputs + 1);
                double delta = outputGradients[output] * slopes[output];
                for (int i = 0; i < inputs; i++) {
                    gradients[row + i] += delta * input[i];
                    inputGradients[i] += delta * weights[row + i];
                }
                gradients[row + inputs] += delta;
            }
            return inputGradients;
        }
    }

    /** The widths are those of the input and of each softplus layer; there is one output. */
    public Mlp(Random random, int inputs, int... hidden) {
        this(random, Activation.SOFTPLUS, inputs, hidden, 1);
    }

    private Mlp(Random random, Activation activation, int inputs, int[] hidden, int outputs) {
        int width = inputs;
        for (int next : hidden) {
            layers.add(new Layer(width, next, activation, random));
            width = next;
        }
        layers.add(new Layer(width, outputs, Activation.NONE, random));
    }

    /** With no hidden layer it is a linear rule. */
    public static Mlp ofTanh(Random random, int inputs, int[] hidden, int outputs) {
        return new Mlp(random, Activation.TANH, inputs, hidden, outputs);
    }

    /** The input must stay unchanged until {@link #backward}. */
    public double forward(double[] input) {
        return outputs(input)[0];
    }

    /** Runs as {@link #forward} does, for any number of outputs. The next call overwrites the array. */
    public double[] outputs(double[] input) {
        double[] values = input;
        for (int i = 0; i < layers.size(); i++) {
            values = layers.get(i).forward(values);
        }
        return values;
    }

    /** Adds the last sample's gradients to the batch, and returns the loss's gradient at the inputs. */
    public double[] backward(double... outputGradients) {
        double[] gradients = outputGradients;
        for (int i = layers.size() - 1; i >= 0; i--) {
            gradients = layers.get(i).backward(gradients);
        }
        return gradients;
    }

    /** Starts the output near the targets' mean, and flat, which saves most of the early steps. */
    public void centreOutputOn(double mean) {
        Layer last = layers.get(layers.size() - 1);
        Arrays.setAll(last.weights, i -> i % (last.inputs + 1) == last.inputs ? mean : 0.1 * last.weights[i]);
    }

    /** Folds a scaling of the leading inputs into the first layer, after which the network takes them raw. */
    public void absorb(Standardiser standardiser) {
        Layer first = layers.get(0);
        for (int row = 0; row < first.weights.length; row += first.inputs + 1) {
            for (int i = 0; i < standardiser.means().length; i++) {
                first.weights[row + i] *= standardiser.scales()[i];
                first.weights[row + first.inputs] -=
                        first.weights[row + i] * standardiser.means()[i];
            }
        }
    }

    int weightCount() {
        return layers.stream().mapToInt(layer -> layer.weights.length).sum();
    }

    /** Takes every weight and bias, layer after layer. */
    void setWeights(double[] all) {
        int start = 0;
        for (Layer layer : layers) {
            System.arraycopy(all, start, layer.weights, 0, layer.weights.length);
            start += layer.weights.length;
        }
    }

    List<Layer> layers() {
        return layers;
    }
}
