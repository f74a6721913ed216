package io.github.cdna4j.matrix;

/**
 * What the name of a matrix instruction says, as in {@code v_mfma_f32_4x4x4_16b_f16} or
 * {@code v_smfmac_f32_16x16x64_fp8_bf8}.
 */
record Mnemonic(MatrixShape shape, boolean sparse, String typeOfA, String typeOfB) {
    static boolean isMatrix(String name) {
        return name.startsWith("v_mfma_") || name.startsWith("v_smfmac_");
    }

    static Mnemonic parse(String name) {
        String[] parts = name.split("_", -1);
        int next = parts[2].equals("scale") ? 4 : 3;
        String[] sizes = parts[next++].split("x", -1);
        int blocks = 1;
        if (parts[next].endsWith("b")) {
            blocks = Integer.parseInt(parts[next], 0, parts[next].length() - 1, 10);
            next++;
        }
        MatrixShape shape = new MatrixShape(Integer.parseInt(sizes[0]), Integer.parseInt(sizes[2]), blocks);
        return new Mnemonic(shape, parts[1].equals("smfmac"), parts[next], parts[parts.length - 1]);
    }

    /** Whether CBSZ and BLGP give the types. */
    boolean selectsTypes() {
        return typeOfA.equals("f8f6f4");
    }
}
