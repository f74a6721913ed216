package io.github.cdna4j.core.internal;

import io.github.cdna4j.core.Observer;
import io.github.cdna4j.core.Snapshot;
import io.github.cdna4j.core.StepResult;
import io.github.cdna4j.core.Watchpoint;
import io.github.cdna4j.core.Wavefront;
import io.github.cdna4j.core.Workgroup;
import io.github.cdna4j.decoder.Assembler;
import io.github.cdna4j.decoder.Assembly;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The half of a {@link Group} that faces the host. A workgroup that is only dispatched never uses it. */
public abstract sealed class GroupAccess implements Workgroup permits Group {
    private @Nullable Stepper stepper;

    private Group group() {
        return (Group) this;
    }

    final Stepper stepper() {
        if (stepper == null) {
            stepper = new Stepper(group());
        }
        return stepper;
    }

    @Override
    public Wavefront wave(int index) {
        return group().waves[Ranges.checkIndex("wave ", index, group().waves.length)];
    }

    @Override
    public int ldsBytes() {
        return group().lds.declaredBytes();
    }

    @Override
    public byte[] readLds(int offset, int length) {
        return lds(offset, length).read(offset, length);
    }

    @Override
    public int ldsDword(int offset) {
        return ByteBuffer.wrap(readLds(offset, Integer.BYTES))
                .order(ByteOrder.LITTLE_ENDIAN)
                .getInt();
    }

    @Override
    public void writeLds(int offset, byte[] bytes) {
        lds(offset, bytes.length).write(offset, bytes);
        stepper().lifecycle.hostWroteLds(offset, bytes.length);
    }

    private ByteView lds(int offset, int length) {
        Ranges.checkBytes("the LDS", offset, length, ldsBytes());
        return new ByteView(group().lds.words, 0, 1);
    }

    @Override
    public long codeAddress() {
        return group().program().base();
    }

    @Override
    public long addressOf(String label) {
        Map<String, Integer> labels = stepper().lifecycle.labels();
        Integer offset = labels.get(label);
        if (offset == null) {
            throw new IllegalArgumentException("there is no label '" + label + "'; the labels are " + labels.keySet());
        }
        return codeAddress() + offset;
    }

    @Override
    public void load(byte[] code) {
        load(code, Map.of());
    }

    @Override
    public void load(String assembly) {
        Assembly assembled = Assembler.of(target()).assemble(assembly);
        load(assembled.bytes(), assembled.labels());
    }

    private void load(byte[] code, Map<String, Integer> labels) {
        if (code.length % Integer.BYTES != 0) {
            throw new IllegalArgumentException("code is whole dwords, but this has " + code.length + " bytes");
        }
        stepper().stops.clearBreakpoints();
        stepper().lifecycle.load(Program.of(target(), codeAddress(), code), labels);
    }

    @Override
    public StepResult step() {
        return stepper().step(null, null);
    }

    @Override
    public StepResult runFor(long budget) {
        return stepper().run(null, budget);
    }

    @Override
    public void addBreakpoint(long pc) {
        stepper().stops.addBreakpoint(pc);
    }

    @Override
    public void removeBreakpoint(long pc) {
        stepper().stops.removeBreakpoint(pc);
    }

    @Override
    public void addWatchpoint(Watchpoint watchpoint) {
        stepper().stops.addWatchpoint(watchpoint);
    }

    @Override
    public void removeWatchpoint(Watchpoint watchpoint) {
        stepper().stops.removeWatchpoint(watchpoint);
    }

    @Override
    public void addObserver(Observer observer) {
        stepper().lifecycle.addObserver(observer);
    }

    @Override
    public void removeObserver(Observer observer) {
        group().observer = Observers.without(group().observer, observer);
    }

    @Override
    public Snapshot save() {
        return new GroupSnapshot(group());
    }
}
