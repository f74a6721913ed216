package io.github.cdna4j.internal.loader;

import io.github.cdna4j.BadInputException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads MessagePack into maps, lists, strings, longs and booleans. msgpack-core is not used: it makes Java 25 print a
 * warning unless a global property is set, and it adds 11 ms to a cold start.
 */
final class MessagePack {
    /** Stands for nil, floats and extensions, which no field of interest has. */
    private static final Object OTHER = new Object();

    private final Bytes bytes;
    private long position;

    private MessagePack(Bytes bytes) {
        this.bytes = bytes;
    }

    static Object read(Bytes bytes) {
        return new MessagePack(bytes).value(0);
    }

    private Object value(int depth) {
        if (depth > Limits.METADATA_DEPTH) {
            throw new BadInputException("its metadata nests deeper than the limit of " + Limits.METADATA_DEPTH);
        }
        int tag = bytes.u8(position++);
        if (tag < 0x80 || tag >= 0xe0) {
            return (long) (byte) tag;
        }
        if (tag < 0xc0) {
            return tag < 0x90 ? map(tag & 0xf, depth) : tag < 0xa0 ? list(tag & 0xf, depth) : text(tag & 0x1f);
        }
        return switch (tag) {
            case 0xc0 -> OTHER;
            case 0xc2, 0xc3 -> tag == 0xc3;
            case 0xc4, 0xc5, 0xc6 -> text(unsigned(1 << tag - 0xc4));
            case 0xc7, 0xc8, 0xc9 -> skip(unsigned(1 << tag - 0xc7) + 1);
            case 0xca, 0xcb -> skip(4 << tag - 0xca);
            case 0xcc, 0xcd, 0xce, 0xcf -> unsigned(1 << tag - 0xcc);
            case 0xd0, 0xd1, 0xd2, 0xd3 -> signed(1 << tag - 0xd0);
            case 0xd4, 0xd5, 0xd6, 0xd7, 0xd8 -> skip((1 << tag - 0xd4) + 1);
            case 0xd9, 0xda, 0xdb -> text(unsigned(1 << tag - 0xd9));
            case 0xdc, 0xdd -> list(unsigned(2 << tag - 0xdc), depth);
            case 0xde, 0xdf -> map(unsigned(2 << tag - 0xde), depth);
            default -> throw Bytes.damaged("its metadata is not MessagePack");
        };
    }

    private long unsigned(int length) {
        long value = 0;
        for (int i = 0; i < length; i++) {
            value = value << 8 | bytes.u8(position++);
        }
        return value;
    }

    private long signed(int length) {
        int unused = Long.SIZE - Byte.SIZE * length;
        return unsigned(length) << unused >> unused;
    }

    private Object skip(long length) {
        position += length;
        return OTHER;
    }

    private String text(long length) {
        position += length;
        return bytes.text(position - length, length);
    }

    private List<Object> list(long count, int depth) {
        List<Object> list = new ArrayList<>();
        for (long i = 0; i < count; i++) {
            list.add(value(depth + 1));
        }
        return list;
    }

    private Map<String, Object> map(long count, int depth) {
        Map<String, Object> map = new HashMap<>();
        for (long i = 0; i < count; i++) {
            map.put(value(depth + 1) instanceof String key ? key : "", value(depth + 1));
        }
        return map;
    }
}
