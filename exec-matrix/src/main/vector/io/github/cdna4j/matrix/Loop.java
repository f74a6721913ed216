package io.github.cdna4j.matrix;

/**
 * One vector loop. C2 leaves vectors unallocated only if each loop keeps these rules.
 *
 * <ul>
 *   <li>No vector leaves its method.
 *   <li>The method is run by {@link #apart}, since C2 stops inlining in a very large compilation.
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
