package io.github.cdna4j.cli;

import io.github.cdna4j.Progress;
import java.io.PrintStream;
import java.time.Duration;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar that appears once a run has taken a second, and leaves no trace. */
final class ProgressLine implements Progress, AutoCloseable {
    private static final long DELAY_NANOS = 1_000_000_000;
    private static final int WIDTH = 79;

    private final PrintStream terminal;
    private final int dispatches;
    private final long start = System.nanoTime();
    private int dispatchesEnded;
    private @Nullable ProgressBar bar;

    ProgressLine(PrintStream terminal, int dispatches) {
        this.terminal = terminal;
        this.dispatches = dispatches;
    }

    @Override
    public void update(long workgroupsEnded, long workgroups, long instructions) {
        if (dispatches == 1) {
            show("workgroups", workgroupsEnded, workgroups, instructions / 1_000_000 + " M instructions");
        } else {
            show("dispatches", dispatchesEnded, dispatches, workgroupsEnded + "/" + workgroups);
        }
    }

    void dispatchEnded() {
        if (++dispatchesEnded < dispatches) {
            show("dispatches", dispatchesEnded, dispatches, "");
        }
    }

    private void show(String unit, long done, long total, String detail) {
        if (bar == null && System.nanoTime() - start >= DELAY_NANOS) {
            // A consumer of our own keeps the library from loading native code to ask the terminal's width.
            bar = new ProgressBarBuilder()
                    .setTaskName(unit)
                    .setInitialMax(total)
                    .startsFrom(done, Duration.ofNanos(System.nanoTime() - start))
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(200)
                    .continuousUpdate()
                    .setConsumer(new DelegatingProgressBarConsumer(line -> terminal.print("\r" + line), WIDTH))
                    .build();
        }
        if (bar != null) {
            bar.stepTo(done).setExtraMessage(detail);
        }
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
            terminal.print("\r" + " ".repeat(WIDTH) + "\r");
        }
    }
}
