package io.github.cdna4j.decoder;

/** Finds what a misspelt word was meant to be. */
final class Suggestions {
    private static final int LONGEST_WORD = 64;

    /** More than a target has mnemonics. Comparing every symbol that a text may have takes seconds. */
    private static final int MOST_COMPARISONS = 5000;

    private Suggestions() {}

    /** The end of a message that names the nearest candidate; empty if none is near. */
    static String among(Iterable<String> candidates, String word) {
        if (word.length() > LONGEST_WORD) {
            return "";
        }
        String best = "";
        int nearest = Math.min(3, word.length() / 3) + 1;
        int comparisons = 0;
        for (String candidate : candidates) {
            if (Math.abs(candidate.length() - word.length()) < nearest && !candidate.equals(word)) {
                if (++comparisons > MOST_COMPARISONS) {
                    break;
                }
                int distance = distance(word, candidate);
                if (distance < nearest) {
                    nearest = distance;
                    best = candidate;
                }
            }
        }
        return best.isEmpty() ? "" : "; did you mean " + best + "?";
    }

    /** Counts insertions, deletions, substitutions and swaps of neighbours; a change of case is free. */
    private static int distance(String from, String to) {
        int[][] cost = new int[from.length() + 1][to.length() + 1];
        for (int i = 0; i <= from.length(); i++) {
            for (int j = 0; j <= to.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int substituted = cost[i - 1][j - 1] + (from.regionMatches(true, i - 1, to, j - 1, 1) ? 0 : 1);
                cost[i][j] = Math.min(substituted, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1
                        && j > 1
                        && from.charAt(i - 1) == to.charAt(j - 2)
                        && from.charAt(i - 2) == to.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[from.length()][to.length()];
    }
}
