package io.github.cdna4j.internal.loader;

import java.util.Collection;

/** Names from a file, made fit for a short message. */
public final class Names {
    private static final int LONGEST_NAME = 200;
    private static final int LONGEST_LIST = 800;

    private Names() {}

    public static String shown(String name) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < Math.min(name.length(), LONGEST_NAME); i++) {
            text.append(Character.isISOControl(name.charAt(i)) ? '?' : name.charAt(i));
        }
        return text.append(name.length() > LONGEST_NAME ? "..." : "").toString();
    }

    public static String listed(Collection<?> names) {
        StringBuilder text = new StringBuilder();
        int left = names.size();
        for (Object name : names) {
            if (text.length() > LONGEST_LIST) {
                return text.append(" and ").append(left).append(" more").toString();
            }
            text.append(left-- == names.size() ? "" : ", ").append(shown(name.toString()));
        }
        return names.isEmpty() ? "none" : text.toString();
    }
}
