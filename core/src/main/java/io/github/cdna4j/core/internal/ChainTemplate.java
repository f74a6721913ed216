package io.github.cdna4j.core.internal;

import java.lang.invoke.MethodHandles;

/**
 * Runs a few operations in a row. This class is never loaded as it is: {@link Chains} makes a hidden copy of it for
 * each run of operations. In a copy they are constants, so the JIT calls them directly, and inlines the small ones.
 */
final class ChainTemplate extends Operation {
    private static final Chains.Links LINKS = Chains.linksOf(MethodHandles.lookup());
    private static final Part LINK_0 = LINKS.get(0);
    private static final Part LINK_1 = LINKS.get(1);
    private static final Part LINK_2 = LINKS.get(2);
    private static final Part LINK_3 = LINKS.get(3);
    private static final Part LINK_4 = LINKS.get(4);
    private static final Part LINK_5 = LINKS.get(5);
    private static final Part LINK_6 = LINKS.get(6);
    private static final Part LINK_7 = LINKS.get(7);

    @Override
    public void execute(Wave wave) {
        int link = 0;
        try {
            LINK_0.run(wave);
            link++;
            LINK_1.run(wave);
            link++;
            LINK_2.run(wave);
            link++;
            LINK_3.run(wave);
            link++;
            LINK_4.run(wave);
            link++;
            LINK_5.run(wave);
            link++;
            LINK_6.run(wave);
            link++;
            LINK_7.run(wave);
        } catch (Trap trap) {
            trap.part = LINKS.first() + link;
            throw trap;
        }
    }
}
