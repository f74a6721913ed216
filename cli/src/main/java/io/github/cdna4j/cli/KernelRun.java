package io.github.cdna4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.cdna4j.CodeObject;
import io.github.cdna4j.Device;
import io.github.cdna4j.Grid;
import io.github.cdna4j.Kernel;
import io.github.cdna4j.KernelFaultException;
import io.github.cdna4j.Launch;
import io.github.cdna4j.LoadedModule;
import io.github.cdna4j.Profile;
import io.github.cdna4j.RunResult;
import io.github.cdna4j.Tracer;
import io.github.cdna4j.core.Fault;
import io.github.cdna4j.core.Snapshot;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One use of {@code run}: everything is checked when it is made, and only then does the kernel start. */
final class KernelRun {
    private static final int MOST_REPEATS = 1_000_000;

    private final Arguments arguments;
    private final Console console;
    private final Device device;
    private final Kernel kernel;
    private final Grid grid;
    private final int repeats;
    private final OutputFiles outputs;
    private final KernelArguments values;
    private final @Nullable OutputFile reportFile;
    private final @Nullable OutputFile pageFile;
    private final @Nullable Profile profile;
    private final @Nullable Dump dump;

    KernelRun(Arguments arguments, Console console, Device device, CodeObject code) {
        this.arguments = arguments;
        this.console = console;
        this.device = device;
        LoadedModule module = device.load(code);
        String kernelName = arguments.text("kernel");
        kernel = kernelName != null ? module.kernel(kernelName) : module.onlyKernel();
        grid = grid(arguments);
        repeats = (int) arguments.number("repeat", 1, MOST_REPEATS, 1);
        String dumped = arguments.text("dump");
        dump = dumped != null ? new Dump(dumped) : null;
        outputs = new OutputFiles(console, arguments.file());
        values = new KernelArguments(arguments.afterFile(), device, outputs, console);
        reportFile = reserve(outputs, arguments.text("report"));
        pageFile = reserve(outputs, arguments.text("html"));
        profile = pageFile != null ? new Profile() : null;
    }

    private static Grid grid(Arguments arguments) {
        long[] block = arguments.axes("block", Grid.MAX_WORKGROUP_SIZE, 64);
        int[] sizes = new int[block.length];
        for (int axis = 0; axis < sizes.length; axis++) {
            sizes[axis] = (int) block[axis];
        }
        return Grid.workgroups(arguments.axes("grid", Long.MAX_VALUE, 1)).ofSize(sizes);
    }

    private static @Nullable OutputFile reserve(OutputFiles outputs, @Nullable String name) {
        return name != null ? outputs.reserve(name, 0) : null;
    }

    int execute() throws IOException {
        try (CtrlC ignored = new CtrlC()) {
            Report report = dispatch();
            if (dump != null) {
                console.out().write(dump.text(report.fault()));
            }
            report.tellProblems(console);
            save(report);
            if (report.fault() == null) {
                console.tell(report.summary());
            }
            return report.isClean() ? Command.SUCCESS : Command.FAULT_OR_FINDING;
        }
    }

    private Report dispatch() {
        Snapshot initial = repeats > 1 ? device.memory().save() : null;
        List<Double> seconds = new ArrayList<>();
        RunResult result;
        Fault fault = null;
        // A bar would tangle with a trace on the same terminal.
        boolean showsProgress = Console.isTerminal("err") && !(arguments.has("trace") && Console.isTerminal("out"));
        try (ProgressLine progress = showsProgress ? new ProgressLine(console.err(), repeats) : null) {
            Launch launch = observed(launch(progress));
            do {
                if (initial != null && !seconds.isEmpty()) {
                    initial.restore();
                    launch = seconds.size() == 1 ? launch(progress) : launch;
                }
                long start = System.nanoTime();
                try {
                    result = launch.run();
                } catch (KernelFaultException e) {
                    result = e.result();
                    fault = e.fault();
                }
                seconds.add((System.nanoTime() - start) / 1e9);
                if (progress != null) {
                    progress.dispatchEnded();
                }
            } while (fault == null && seconds.size() < repeats);
        }
        return new Report(kernel.info().name(), device.target(), result, seconds, fault);
    }

    private Launch launch(@Nullable ProgressLine progress) {
        Launch launch = kernel.launch(grid).dynamicLds((int) arguments.number("lds", 0, Integer.MAX_VALUE, 0));
        if (arguments.has("scratch")) {
            launch.dynamicStack((int) arguments.number("scratch", 0, Integer.MAX_VALUE, 0));
        }
        values.applyTo(launch);
        return progress != null ? launch.progress(progress) : launch;
    }

    /** Only the first dispatch is observed: the others repeat it. */
    private Launch observed(Launch launch) {
        if (arguments.has("trace")) {
            launch.observer(new Tracer(console.out()));
        }
        if (profile != null) {
            launch.observer(profile);
        }
        return dump != null ? launch.observer(dump) : launch;
    }

    private void save(Report report) {
        if (report.fault() == null) {
            values.keepResults();
        }
        if (reportFile != null) {
            reportFile.setContent(out -> report.writeJson(text(out)));
        }
        if (pageFile != null && profile != null) {
            Profile counted = profile;
            String title = report.kernel() + " in " + arguments.file() + " on " + report.target();
            pageFile.setContent(out -> {
                Writer page = text(out);
                counted.writeHtml(page, title, report.result().findings(), report.fault());
                page.flush();
            });
        }
        outputs.commit();
    }

    private static Writer text(OutputStream out) {
        return new BufferedWriter(new OutputStreamWriter(out, UTF_8));
    }
}
