package io.github.cdna4j.isa.internal;

import org.jspecify.annotations.Nullable;

/** The code that starts with one prefix, and its rows by opcode number. */
public final class Space {
    /** No prefix is longer. */
    static final int PREFIX_BITS = 9;

    private final String name;
    private final int prefix;
    private final int prefixBits;
    private final Field opcode;
    private final int dwords;
    private final @Nullable Row[] rows;

    Space(String name, String prefix, Field opcode, int dwords) {
        if (prefix.length() > PREFIX_BITS) {
            throw new IllegalArgumentException("the prefix of " + name + " is too long");
        }
        this.name = name;
        this.prefix = Integer.parseInt(prefix, 2);
        this.prefixBits = prefix.length();
        this.opcode = opcode;
        this.dwords = dwords;
        this.rows = new Row[opcode.max() + 1];
    }

    public String name() {
        return name;
    }

    /** The least length of an instruction. */
    public int dwords() {
        return dwords;
    }

    /** The opcode number in a first dword. */
    public int number(int word) {
        return opcode.read(word, 0);
    }

    /** The first row with a number. */
    public @Nullable Row row(int number) {
        return rows[number];
    }

    /** Takes the entries of an index by the top bits, except from a space with a longer prefix. */
    void claim(@Nullable Space[] byTopBits) {
        int freeBits = PREFIX_BITS - prefixBits;
        for (int top = prefix << freeBits; top < prefix + 1 << freeBits; top++) {
            Space owner = byTopBits[top];
            if (owner != null && owner.prefixBits == prefixBits) {
                throw new IllegalArgumentException(name + " has the same prefix as " + owner.name);
            }
            if (owner == null || owner.prefixBits < prefixBits) {
                byTopBits[top] = this;
            }
        }
    }

    void add(int number, Row row) {
        if (number >= rows.length) {
            throw new IllegalArgumentException(name + " has no room for opcode " + number);
        }
        Row earlier = rows[number];
        if (earlier == null) {
            rows[number] = row;
        } else {
            earlier.shareNumberWith(row);
        }
    }

    /** Writes the prefix and an opcode number. */
    boolean identify(Bits bits, int number) {
        return bits.put(32 - prefixBits, (1 << prefixBits) - 1, prefix) && opcode.write(bits, number);
    }
}
