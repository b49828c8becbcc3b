package org.curveball.study;

import java.io.Serializable;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.curveball.sampling.ArmMeasure;
import org.curveball.sampling.Centre;
import org.curveball.sampling.Sample;

/** Runs arms on the sampler's threads, and after a few seconds tells how long that will take. */
final class ThreadScheduler implements Scheduler {

    private final Monitor monitor;
    private final long start = System.nanoTime();
    private final AtomicBoolean told = new AtomicBoolean();

    ThreadScheduler(Monitor monitor) {
        this.monitor = monitor;
    }

    @Override
    public void run(Study<?> study, Serializable brief, Consumer<Serializable> fold) {
        Pass pass = study.pass(brief);
        // On a large graph the walk to the centre takes longer than anyone would wait for an estimate.
        Centre centre = pass.design().centre(new Pace(pass.design().samples(), monitor, System::nanoTime));
        pass.design().fold(centre, () -> timed(pass), pass.mostAtOnce(), pass.share(), fold);
    }

    /** The estimate is from one sample, since the first ones ran before the code was compiled. */
    private ArmMeasure<Serializable> timed(Pass pass) {
        ArmMeasure<? extends Serializable> measure = pass.measures().get();
        return new ArmMeasure<>() {
            private long last = System.nanoTime();

            @Override
            public void add(Sample sample, boolean near) {
                measure.add(sample, near);
                long now = System.nanoTime();
                if (now - start > WARM_UP.toNanos() && pass.share() > 0 && !told.getAndSet(true)) {
                    double inSequence = (double) pass.design().samples()
                            / Math.min(pass.mostAtOnce(), pass.design().armsAtOnce());
                    monitor.expects(
                            Duration.ofMillis((long) ((double) (now - last) / 1e6 * inSequence / pass.share())));
                }
                last = now;
            }

            @Override
            public Serializable result() {
                return measure.result();
            }
        };
    }
}
