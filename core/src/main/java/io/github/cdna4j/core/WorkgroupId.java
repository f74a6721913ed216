package io.github.cdna4j.core;

/**
 * A workgroup's place in its grid.
 *
 * @param x the fastest-changing coordinate
 * @param y the second
 * @param z the third
 */
public record WorkgroupId(int x, int y, int z) {
    @Override
    public String toString() {
        return "(" + x + ", " + y + ", " + z + ")";
    }
}
