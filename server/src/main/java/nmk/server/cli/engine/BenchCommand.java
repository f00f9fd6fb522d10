package nmk.server.cli.engine;

import java.util.concurrent.Callable;
import nmk.client.Failure;
import nmk.protocol.files.BadFileException;
import nmk.server.ai.nmk.Bench;
import nmk.server.ai.nmk.eval.Weights;
import nmk.server.cli.options.OptionChecks;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "bench", description = "Prints the search's signature and speed.")
public final class BenchCommand implements Callable<Integer> {
  @Option(names = "--depth", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private int depth = Bench.DEPTH;

  @Mixin private final WeightsOption weightsOption = new WeightsOption();

  @Override
  public Integer call() throws Failure, BadFileException {
    Weights weights = weightsOption.read();
    // The first run is for the compiler.
    Bench.nodes(OptionChecks.within("--depth", depth, 1, 50), weights);
    long start = System.nanoTime();
    long nodes = Bench.nodes(depth, weights);
    System.out.println("nodes : " + nodes);
    System.out.println(
        "nodes a second : " + Math.round(nodes * 1e9 / (double) (System.nanoTime() - start)));
    return 0;
  }
}
