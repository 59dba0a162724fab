package wattframe.learn.network;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;

/** Starting weights by the real-coded genetic search of Li, Guo, Shen, Li and Huang's CDVFS, Equations 9 to 12. */
public final class GeneticSearch {
    private static final int POPULATION = 20;
    private static final int GENERATIONS = 100;
    private static final double CROSSOVER = 0.55;
    private static final double MUTATION = 0.18;
    /** Genes lie within this distance of zero, which suits inputs with a spread of one. */
    private static final double BOUND = 1;

    private final Mlp network;
    private final DoubleSupplier error;
    private final Random random;

    /** One candidate. Its genes are never changed in place, so one that is merely selected keeps its error. */
    private static final class Individual {
        final double[] genes;
        double error = Double.NaN;

        Individual(double[] genes) {
            this.genes = genes;
        }

        Individual with(int gene, double value) {
            double[] changed = genes.clone();
            changed[gene] = value;
            return new Individual(changed);
        }
    }

    private GeneticSearch(Mlp network, DoubleSupplier error, Random random) {
        this.network = network;
        this.error = error;
        this.random = random;
    }

    /**
     * Leaves the network with the best weights found.
     *
     * @param error of the network as it stands, never below zero
     */
    public static void improve(Mlp network, DoubleSupplier error, Random random) {
        network.setWeights(new GeneticSearch(network, error, random).evolve().genes);
    }

    private Individual evolve() {
        Individual[] population = new Individual[POPULATION];
        Arrays.setAll(
                population,
                i -> new Individual(
                        random.doubles(network.weightCount(), -BOUND, BOUND).toArray()));
        for (int generation = 0; generation < GENERATIONS; generation++) {
            Individual elite = fittest(population);
            population = roulette(population);
            cross(population);
            mutate(population, (double) generation / GENERATIONS);
            // The paper does not say so, but a roulette wheel by itself often loses the best.
            population[random.nextInt(POPULATION)] = elite;
        }
        return fittest(population);
    }

    private Individual[] roulette(Individual[] population) {
        double[] wheel = Stream.of(population)
                .mapToDouble(individual -> 1 / errorOf(individual))
                .toArray();
        Arrays.parallelPrefix(wheel, Double::sum);
        Individual[] selected = new Individual[POPULATION];
        for (int i = 0; i < POPULATION; i++) {
            int found = Arrays.binarySearch(wheel, random.nextDouble() * wheel[POPULATION - 1]);
            selected[i] = population[Math.min(POPULATION - 1, found < 0 ? -found - 1 : found)];
        }
        return selected;
    }

    private void cross(Individual[] population) {
        for (int i = 0; i < POPULATION; i += 2) {
            if (random.nextDouble() < CROSSOVER) {
                int gene = random.nextInt(network.weightCount());
                double first = population[i].genes[gene];
                double second = population[i + 1].genes[gene];
                double shift = random.nextDouble() * (second - first);
                population[i] = population[i].with(gene, first + shift);
                population[i + 1] = population[i + 1].with(gene, second - shift);
            }
        }
    }

    // As printed, Equation 12 steps away from the upper bound and out of range. This is the usual form.
    private void mutate(Individual[] population, double progress) {
        for (int i = 0; i < POPULATION; i++) {
            if (random.nextDouble() < MUTATION) {
                int gene = random.nextInt(network.weightCount());
                double value = population[i].genes[gene];
                double bound = random.nextBoolean() ? BOUND : -BOUND;
                double reach = random.nextDouble() * (1 - progress) * (1 - progress);
                population[i] = population[i].with(gene, value + reach * (bound - value));
            }
        }
    }

    private Individual fittest(Individual[] population) {
        return Collections.min(Arrays.asList(population), Comparator.comparingDouble(this::errorOf));
    }

    private double errorOf(Individual individual) {
        if (Double.isNaN(individual.error)) {
            network.setWeights(individual.genes);
            individual.error = error.getAsDouble();
        }
        return individual.error;
    }
}
