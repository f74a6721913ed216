package io.github.cdna4j.internal.dispatch;

import io.github.cdna4j.core.internal.Program;
import io.github.cdna4j.internal.dispatch.Allocations.Allocation;
import io.github.cdna4j.internal.loader.Image;
import io.github.cdna4j.isa.Target;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Map;

/** An image in a device's memory, with its code ready to run there. */
public record LoadedImage(Allocation allocation, Program program) {
    public static LoadedImage load(Image image, Target target, Allocations allocations) {
        Allocation allocation = allocations.allocate(image.allocationBytes(), "the code object");
        try {
            long base = allocation.address;
            byte[] contents = image.contentsAt(base);
            allocations.memory.write(base, contents, 0, contents.length);
            ByteBuffer pointer = ByteBuffer.allocate(Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
            for (Map.Entry<Long, Long> managed : image.managedPointers().entrySet()) {
                pointer.putLong(0, base + managed.getValue());
                allocations.memory.write(base + managed.getKey(), pointer.array(), 0, Long.BYTES);
            }
            return new LoadedImage(allocation, image.program(target, base, contents));
        } catch (RuntimeException e) {
            allocation.free();
            throw e;
        } catch (OutOfMemoryError e) {
            RuntimeException full = allocations.heapIsFull();
            allocation.free();
            throw full;
        }
    }
}
