package io.github.cdna4j.isa.internal;

import io.github.cdna4j.isa.Format;
import java.util.List;

/**
 * Rows that are numbered together.
 *
 * @param stem what their mnemonics start with
 * @param places where their numbers lie; the first is their home
 */
public record Family(String name, Format format, String layout, String stem, List<Place> places) {
    /** A row's number in a space is its own number plus the offset. */
    public record Place(Space space, int offset) {}

    /** The place where a row has its own encoding. */
    public Place home() {
        return places.get(0);
    }

    Place place(String space) {
        for (Place place : places) {
            if (place.space().name().equals(space)) {
                return place;
            }
        }
        throw new IllegalArgumentException(name + " has no place in " + space);
    }
}
