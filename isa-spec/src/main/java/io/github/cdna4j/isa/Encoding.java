package io.github.cdna4j.isa;

/** Which of its encodings an instruction uses. */
public enum Encoding {
    /** That of the opcode's own {@link Format}; also for opcodes whose format is VOP3. */
    BASE,
    /** A VOP1, VOP2 or VOPC opcode in 64 bits: {@code _e64}. */
    VOP3,
    /** With sub-dword selection. */
    SDWA,
    /** With the first source taken from another lane. */
    DPP
}
