package io.github.cdna4j.isa.internal;

import io.github.cdna4j.isa.Format;
import java.util.List;

/** Rows that are numbered together. */
public final class Family {
    /** A row's number in a space is its own number plus the offset. */
    public record Place(Space space, int offset) {}

    private final String name;
    private final Format format;
    private final String layout;
    private final String stem;
    private final Place[] places;

    Family(String name, Format format, String layout, String stem, List<Place> places) {
        this.name = name;
        this.format = format;
        this.layout = layout;
        this.stem = stem;
        this.places = places.toArray(new Place[0]);
    }

    public String name() {
        return name;
    }

    public Format format() {
        return format;
    }

    /** The place where a row has its own encoding. */
    public Place home() {
        return places[0];
    }

    String layout() {
        return layout;
    }

    /** What the mnemonics start with. */
    String stem() {
        return stem;
    }

    Place place(String space) {
        for (Place place : places) {
            if (place.space.name().equals(space)) {
                return place;
            }
        }
        throw new IllegalArgumentException(name + " has no place in " + space);
    }

    void add(Row row) {
        for (Place place : places) {
            place.space.add(row.number() + place.offset, row);
        }
    }
}
