package org.curveball.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import org.curveball.cli.console.Output;
import org.curveball.cli.result.MixingReport;
import org.curveball.mixing.Curve;
import org.curveball.mixing.Mixing;
import org.curveball.option.Option;
import org.curveball.sampling.Sampler;

/** {@code curveball mixing}. */
final class MixingCommand {
    private MixingCommand() {}

    static void run(Invocation call) throws IOException {
        Output page = call.output(Option.REPORT);
        Output picture = call.output(Option.DRAW);
        Job job = Job.open(call.withFirstMethod()).introduce(false);
        List<Sampler> samplers = call.methods().stream()
                .map(method -> call.withMethod(job.sampler(), method))
                .toList();
        long runs = call.settings().integer(Option.RUNS).orElse((long) Mixing.defaultRuns(job.sampler()));
        int points = samplers.stream()
                .mapToInt(sampler -> Mixing.stepCounts(sampler).size())
                .sum();
        List<Curve> curves = job.withEstimate(
                runs * points,
                () -> samplers.stream()
                        .map(sampler -> Mixing.measure(sampler, runs))
                        .toList());
        MixingReport result = new MixingReport(job.setup(), curves);
        Output.deliverAll(
                () -> job.write(page, () -> result.page(call.graphName()).html()),
                () -> job.write(picture, () -> result.overallChart().svg()),
                () -> Output.standard(call.console())
                        .write(UTF_8, call.settings().flag(Option.JSON) ? result::printJson : result::printText));
    }
}
