package io.github.cdna4j.decoder;

import io.github.cdna4j.isa.Target;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.Set;

/** The directives that choose a section, place data, or mean nothing without a linker. */
final class Directives {
    private static final int S_NOP = 0xbf800000;
    private static final int LARGEST_ALIGNMENT_BITS = 24;
    private static final Set<String> IGNORED = Set.of(
            ".globl",
            ".global",
            ".local",
            ".weak",
            ".hidden",
            ".protected",
            ".internal",
            ".type",
            ".size",
            ".comm",
            ".lcomm",
            ".ident",
            ".file",
            ".loc",
            ".addrsig",
            ".addrsig_sym",
            ".amdhsa_code_object_version",
            ".amd_amdgpu_isa",
            ".amdgpu_lds",
            ".print",
            ".warning");
    private static final Set<String> CLOSERS = Set.of(
            ".endm", ".endmacro", ".endr", ".else", ".elseif", ".endif", ".end_amdhsa_kernel", ".end_amdgpu_metadata");

    private final Target target;
    private final Expressions expressions;
    private final Code code;
    private final Deque<Boolean> pushedSections = new ArrayDeque<>();
    private boolean inCode = true;
    private boolean wasInCode = true;

    Directives(Target target, Expressions expressions, Code code) {
        this.target = target;
        this.expressions = expressions;
        this.code = code;
    }

    /** Whether the current section holds code. What the others hold is left out. */
    boolean inCode() {
        return inCode;
    }

    void run(String name, Cursor cursor, int position) {
        switch (name) {
            case ".text" -> enter(true);
            case ".data", ".rodata", ".bss" -> enter(false);
            case ".section" -> enter(holdsCode(cursor));
            case ".pushsection" -> {
                pushedSections.push(inCode);
                enter(holdsCode(cursor));
            }
            case ".popsection" -> {
                if (pushedSections.isEmpty()) {
                    throw cursor.errorAt(position, ".popsection has no .pushsection before it");
                }
                enter(pushedSections.pop());
            }
            case ".previous" -> enter(wasInCode);
            case ".amdgcn_target" -> requireTarget(cursor);
            case ".error", ".err" ->
                throw cursor.errorAt(position, "the text stops with an error: " + Cursor.quote(cursor.rest()));
            case ".include", ".incbin" ->
                throw cursor.errorAt(position, name + " is not supported: the assembler reads no files");
            default -> {
                if (CLOSERS.contains(name)) {
                    throw cursor.errorAt(position, name + " has no block to end");
                }
                if (inCode && !IGNORED.contains(name) && !name.startsWith(".cfi_")) {
                    place(name, cursor, position);
                    cursor.expectEnd();
                }
            }
        }
    }

    private void enter(boolean sectionOfCode) {
        wasInCode = inCode;
        inCode = sectionOfCode;
    }

    private static boolean holdsCode(Cursor cursor) {
        String name = cursor.name().toLowerCase(Locale.ROOT);
        boolean executable = cursor.accept(',')
                && cursor.peek() == '"'
                && cursor.string().toLowerCase(Locale.ROOT).contains("x");
        return executable || name.equals(".text") || name.startsWith(".text.");
    }

    private void requireTarget(Cursor cursor) {
        int position = cursor.next();
        String id = cursor.string().toLowerCase(Locale.ROOT);
        if (!id.contains(target.toString()) && !id.contains("-generic")) {
            throw cursor.errorAt(position, "the text is for " + Cursor.quote(id) + ", not for " + target);
        }
    }

    private void place(String name, Cursor cursor, int position) {
        switch (name) {
            case ".byte" -> data(1, cursor);
            case ".short", ".2byte" -> data(2, cursor);
            case ".long", ".int", ".4byte" -> data(4, cursor);
            case ".quad", ".8byte" -> data(8, cursor);
            case ".zero", ".space", ".skip" ->
                code.fill(count(cursor), 1, cursor.accept(',') ? datum(1, cursor) : 0, cursor);
            case ".fill" -> {
                int copies = count(cursor);
                int width = cursor.accept(',') ? expressions.bounded(cursor, 1, 8) : 1;
                // As in LLVM, only four bytes of each copy come from the value.
                code.fill(copies, width, cursor.accept(',') ? expressions.absolute(cursor) & 0xffffffffL : 0, cursor);
            }
            case ".p2align", ".p2alignl" ->
                align(1 << expressions.bounded(cursor, 0, LARGEST_ALIGNMENT_BITS), name, cursor);
            case ".align", ".balign", ".balignl" -> {
                int bytes = expressions.bounded(cursor, 1, 1 << LARGEST_ALIGNMENT_BITS);
                if (Integer.bitCount(bytes) != 1) {
                    throw cursor.errorAt(position, "an alignment must be a power of two");
                }
                align(bytes, name, cursor);
            }
            default -> throw cursor.errorAt(position, "unknown directive " + Cursor.quote(name));
        }
    }

    private int count(Cursor cursor) {
        return expressions.bounded(cursor, 0, Budget.MAX_CODE_BYTES);
    }

    private void data(int width, Cursor cursor) {
        do {
            code.fill(1, width, datum(width, cursor), cursor);
        } while (cursor.accept(','));
    }

    private long datum(int width, Cursor cursor) {
        int position = cursor.next();
        long value = expressions.absolute(cursor);
        if (width < 8 && (value < -(1L << 8 * width - 1) || value >= 1L << 8 * width)) {
            throw cursor.errorAt(position, value + " does not fit in " + 8 * width + " bits");
        }
        return value;
    }

    /** Pads with the value that is given, or else with s_nop, unless that takes more than a given number of bytes. */
    private void align(int alignment, String name, Cursor cursor) {
        int width = name.endsWith("l") ? 4 : 1;
        boolean filled = cursor.accept(',') && cursor.peek() != ',';
        long value = filled ? datum(width, cursor) : 0;
        int padding = -code.size() & alignment - 1;
        if (cursor.accept(',') && padding > count(cursor)) {
            return;
        }
        int unit = value != 0 ? width : 4;
        code.fill(padding % unit, 1, 0, cursor);
        code.fill(padding / unit, unit, value != 0 ? value : S_NOP, cursor);
    }
}
