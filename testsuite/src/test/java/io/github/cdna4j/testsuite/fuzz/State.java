package io.github.cdna4j.testsuite.fuzz;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A copy of a workgroup's registers and memories, as named arrays. */
final class State {
    private record Part(String name, int number, Object array) {}

    private final List<Part> parts = new ArrayList<>();

    void add(String name, int number, Object array) {
        parts.add(new Part(name, number, array));
    }

    void assertSameAs(State other, String complaint) {
        for (int i = 0; i < parts.size(); i++) {
            Part part = parts.get(i);
            if (!Objects.deepEquals(part.array(), other.parts.get(i).array())) {
                throw new AssertionError(complaint + ": " + part.name() + " " + part.number());
            }
        }
    }
}
