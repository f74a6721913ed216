package io.github.cdna4j.internal.dispatch;

import io.github.cdna4j.KernelInfo.Argument;
import io.github.cdna4j.core.internal.Apertures;
import io.github.cdna4j.internal.dispatch.Allocations.Allocation;
import io.github.cdna4j.internal.loader.KernelDescriptor;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** What a launch puts in device memory: its arguments, its AQL packet, a queue, and the state of a grid barrier. */
public final class LaunchMemory {
    /** Compilers widen scalar loads past the last argument. */
    private static final int ARGUMENT_PADDING = 256;

    // The parts of the control block. The packet comes first.
    private static final int GRID_SYNC = 64;
    private static final int QUEUE = 128;
    private static final int CONTROL_BYTES = QUEUE + 256;

    /** A kernel dispatch with the barrier bit, and system-scope acquire and release. */
    private static final short PACKET_HEADER = 2 | 1 << 8 | 2 << 9 | 2 << 11;

    private final Allocations allocations;
    private @Nullable Allocation control;
    private @Nullable Allocation arguments;

    // Of the last launch that was written.
    long packetAddress;
    long argumentAddress;
    ByteBuffer argumentBytes = ByteBuffer.allocate(0);

    LaunchMemory(Allocations allocations) {
        this.allocations = allocations;
    }

    long queueAddress() {
        return packetAddress + QUEUE;
    }

    /** Replaces the last launch's contents, and allocates only if the size has changed. */
    void write(Request request, long dispatchId) {
        int size = argumentSize(request) + ARGUMENT_PADDING;
        if (control == null) {
            control = allocations.allocate(CONTROL_BYTES, "the dispatch packet and its queue");
        }
        if (arguments == null || arguments.size != size) {
            if (arguments != null) {
                arguments.free();
                arguments = null;
            }
            arguments = allocations.allocate(size, "the kernel arguments");
        }
        packetAddress = control.address;
        argumentAddress = arguments.address;
        argumentBytes = arguments(request, size);
        allocations.memory.write(argumentAddress, argumentBytes.array(), 0, size);
        ByteBuffer block = ByteBuffer.allocate(CONTROL_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        putPacket(block, request);
        putGridSync(block, request.geometry);
        putQueue(block, dispatchId);
        allocations.memory.write(packetAddress, block.array(), 0, CONTROL_BYTES);
    }

    public void free() {
        if (control != null) {
            control.free();
        }
        if (arguments != null) {
            arguments.free();
        }
    }

    private static int argumentSize(Request request) {
        KernelDescriptor descriptor = request.kernel.descriptor;
        int preloadEnd = Integer.BYTES * (descriptor.firstPreloadedDword() + descriptor.preloadedDwords());
        int size = Math.max((int) request.kernel.info.argumentBytes(), preloadEnd);
        for (Request.Value value : request.arguments.values()) {
            size = Math.max(size, value.offset + value.bytes.length);
        }
        return size;
    }

    private ByteBuffer arguments(Request request, int size) {
        ByteBuffer bytes = ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
        for (Argument hidden : request.kernel.metadata.hiddenArguments()) {
            long value = hiddenValue(hidden.kind(), request);
            for (int i = 0; i < Math.min(hidden.size(), Long.BYTES); i++) {
                bytes.put(hidden.offset() + i, (byte) (value >>> 8 * i));
            }
        }
        for (Request.Value value : request.arguments.values()) {
            bytes.put(value.offset, value.bytes);
        }
        return bytes;
    }

    /** The global offsets and {@code hidden_none} are zero. */
    private long hiddenValue(String kind, Request request) {
        Geometry grid = request.geometry;
        int axis = kind.charAt(kind.length() - 1) - 'x';
        return switch (kind) {
            case "hidden_block_count_x", "hidden_block_count_y", "hidden_block_count_z" -> grid.fullWorkgroups(axis);
            case "hidden_group_size_x", "hidden_group_size_y", "hidden_group_size_z" -> grid.workgroupSize[axis];
            case "hidden_remainder_x", "hidden_remainder_y", "hidden_remainder_z" -> grid.remainder(axis);
            case "hidden_grid_dims" -> grid.dimensions;
            case "hidden_dynamic_lds_size" -> request.dynamicLdsBytes;
            case "hidden_private_base" -> Apertures.PRIVATE_HIGH;
            case "hidden_shared_base" -> Apertures.SHARED_HIGH;
            case "hidden_queue_ptr" -> queueAddress();
            case "hidden_multigrid_sync_arg" -> packetAddress + GRID_SYNC;
            default -> HostServices.pointer(kind);
        };
    }

    /** HSA's {@code hsa_kernel_dispatch_packet_t}, with no completion signal. */
    private void putPacket(ByteBuffer block, Request request) {
        Geometry grid = request.geometry;
        block.putShort(PACKET_HEADER).putShort((short) grid.dimensions);
        for (int size : grid.workgroupSize) {
            block.putShort((short) size);
        }
        block.putShort((short) 0);
        for (long workItems : grid.workItems) {
            block.putInt((int) workItems);
        }
        block.putInt((int) request.scratchBytes()).putInt((int) request.ldsBytes());
        block.putLong(
                request.kernel.isText() ? 0 : request.image.allocation().address + request.kernel.descriptorOffset);
        block.putLong(argumentAddress);
    }

    /** What the device library's cooperative groups read: this is grid 0 of 1, and its barrier's counters are zero. */
    private static void putGridSync(ByteBuffer block, Geometry grid) {
        int gridCount = GRID_SYNC + 12;
        int workItemCount = GRID_SYNC + 24;
        int workgroupCount = GRID_SYNC + 40;
        block.putInt(gridCount, 1)
                .putLong(workItemCount, grid.workItems[0] * grid.workItems[1] * grid.workItems[2])
                .putInt(workgroupCount, (int) grid.workgroupCount);
    }

    /** AMD's {@code amd_queue_t}, for a queue whose ring is the one packet. */
    private void putQueue(ByteBuffer block, long dispatchId) {
        int features = QUEUE + 4;
        int ring = QUEUE + 8;
        int ringSize = QUEUE + 24;
        int writeIndex = QUEUE + 56;
        int sharedAperture = QUEUE + 64;
        int privateAperture = QUEUE + 68;
        int readIndex = QUEUE + 128;
        block.putInt(features, 1)
                .putLong(ring, packetAddress)
                .putInt(ringSize, 1)
                .putLong(writeIndex, dispatchId + 1)
                .putInt(sharedAperture, Apertures.SHARED_HIGH)
                .putInt(privateAperture, Apertures.PRIVATE_HIGH)
                .putLong(readIndex, dispatchId);
    }
}
