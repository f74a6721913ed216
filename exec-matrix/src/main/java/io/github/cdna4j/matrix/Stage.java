package io.github.cdna4j.matrix;

import io.github.cdna4j.core.internal.Workspace;
import org.jspecify.annotations.Nullable;

/** The working storage of matrix instructions. D is written only once all is computed, so operands may overlap it. */
final class Stage {
    static final Workspace.Slot<Stage> SLOT = new Workspace.Slot<>() {
        @Override
        protected Stage create() {
            return new Stage();
        }
    };

    final Input a = new Input();
    final Input b = new Input();

    /** The registers of C, one after another, which become those of D. */
    final int[] sums = new int[Product.MOST_ELEMENTS];

    final PlainMultiplier plain = new PlainMultiplier(this);

    private @Nullable Shortcut vector;

    /** The Vector API form. Only for a JVM that has the module. */
    Shortcut vector() {
        if (vector == null) {
            try {
                vector = Class.forName("io.github.cdna4j.matrix.VectorMultiplier")
                        .asSubclass(Shortcut.class)
                        .getDeclaredConstructor(Stage.class)
                        .newInstance(this);
            } catch (ReflectiveOperationException e) {
                throw new LinkageError("exec-matrix was built without its vector sources", e);
            }
        }
        return vector;
    }
}
