package io.github.cdna4j.generator;

/** What a local or a stack entry holds while a method is lifted: one value for each lane. */
sealed interface Value {
    /** An int, a boolean or a float. */
    record Narrow(Node node) implements Value {}

    /** A long or a double, as the two int vectors that registers hold. */
    record Wide(Node low, Node high) implements Value {}

    /** The result of lcmp and its kin, as the masks of its three outcomes. */
    record Ordering(Node less, Node equal, Node greater) implements Value {}

    /** The Mode argument, or an enum constant. */
    record Reference(String name) implements Value {
        static final Reference MODE = new Reference("the mode");

        static Reference constant(String owner, String name) {
            return new Reference(owner + "." + name);
        }
    }
}
