package io.github.cdna4j.junit;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The lanes or elements that are not as expected, as a table. Neighbours that differ in the same way share a row. */
final class Differences {
    private static final int MOST_ROWS = 16;

    private record Row(int first, int last, long expected, long actual, String note) {}

    private final String unit;
    private final NumberType type;
    private final long allowedUlps;
    private final List<Row> rows = new ArrayList<>();
    private int compared;
    private int differing;
    private int shown;
    private int lastDiffering;

    Differences(String unit, NumberType type, long allowedUlps) {
        if (allowedUlps > 0 && !type.isFloat()) {
            throw new IllegalStateException("withinUlps applies to floating-point values, not to " + type);
        }
        this.unit = unit;
        this.type = type;
        this.allowedUlps = allowedUlps;
    }

    static long checkedUlps(long ulps) {
        if (ulps < 0) {
            throw new IllegalArgumentException("a distance in ulps cannot be negative, but this is " + ulps);
        }
        return ulps;
    }

    void compare(int index, long expected, long actual, String note) {
        compared++;
        if (type.matches(expected, actual, allowedUlps)) {
            return;
        }
        differing++;
        lastDiffering = index;
        Row last = rows.isEmpty() ? null : rows.getLast();
        if (last != null && last.equals(new Row(last.first, index - 1, expected, actual, note))) {
            rows.set(rows.size() - 1, new Row(last.first, index, expected, actual, note));
            shown++;
        } else if (rows.size() < MOST_ROWS) {
            rows.add(new Row(index, index, expected, actual, note));
            shown++;
        }
    }

    boolean exist() {
        return differing > 0;
    }

    String describe(String name) {
        List<List<String>> cells = new ArrayList<>();
        cells.add(List.of(unit, "expected", "", "actual", "", type.isFloat() ? "ulps" : "", ""));
        for (Row row : rows) {
            long ulps = type.isFloat() ? type.ulpsBetween(row.expected, row.actual) : -1;
            cells.add(List.of(
                    row.first == row.last ? String.valueOf(row.first) : row.first + "-" + row.last,
                    type.hex(row.expected),
                    type.value(row.expected),
                    type.hex(row.actual),
                    type.value(row.actual),
                    ulps < 0 ? "" : String.valueOf(ulps),
                    row.note));
        }
        return name + " differs " + (allowedUlps > 0 ? "by more than " + allowedUlps + " ulp " : "") + "in " + differing
                + " of " + compared + " " + unit + "s:" + aligned(cells)
                + (shown == differing
                        ? ""
                        : "\n  and " + (differing - shown) + " more, up to " + unit + " " + lastDiffering);
    }

    private static String aligned(List<List<String>> cells) {
        int[] widths = IntStream.range(0, cells.get(0).size())
                .map(column -> cells.stream()
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElse(0))
                .toArray();
        StringBuilder text = new StringBuilder();
        for (List<String> row : cells) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < widths.length; column++) {
                int gap = widths[column] == 0
                        ? 0
                        : 2 + widths[column] - row.get(column).length();
                line.append(" ".repeat(gap)).append(row.get(column));
            }
            text.append('\n').append(line.toString().stripTrailing());
        }
        return text.toString();
    }
}
