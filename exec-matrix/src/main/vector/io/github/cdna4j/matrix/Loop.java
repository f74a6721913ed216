package io.github.cdna4j.matrix;

/**
 * One vector loop. C2 leaves vectors unallocated only if each loop keeps these rules, which JDK 17 needs most.
 *
 * <ul>
 *   <li>No vector leaves its method.
 *   <li>The method has at most about 25 vector operations, and is run by {@link #apart}. In a larger compilation, the
 *       operation at which C2 reaches its limit of nodes may stay a call.
 *   <li>It does not branch on data, because a branch not yet seen throws the compiled code away.
 * </ul>
 */
interface Loop {
    /** Runs the loop, from a term if it works on a group. */
    void run(Product product, int firstTerm);

    /** All loops pass through this one call, so C2 cannot predict it, and compiles each by itself. */
    static void apart(Loop loop, Product product, int firstTerm) {
        loop.run(product, firstTerm);
    }

    static void apart(Loop loop, Product product) {
        apart(loop, product, 0);
    }
}
