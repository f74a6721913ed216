package io.github.cdna4j.core.internal;

import io.github.cdna4j.core.MemoryAccess;
import io.github.cdna4j.core.Observer;
import io.github.cdna4j.core.Site;
import io.github.cdna4j.core.Wavefront;
import io.github.cdna4j.core.Workgroup;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Several observers as one, called in the order in which they were added. Immutable. */
public final class Observers implements Observer {
    private final Observer[] all;

    private Observers(List<? extends Observer> all) {
        this.all = all.toArray(new Observer[0]);
    }

    /** One observer for all of a list, or null for an empty one. */
    public static @Nullable Observer of(List<? extends Observer> observers) {
        return observers.isEmpty() ? null : observers.size() == 1 ? observers.get(0) : new Observers(observers);
    }

    static @Nullable Observer with(@Nullable Observer present, Observer added) {
        List<Observer> observers = listOf(present);
        observers.add(added);
        return of(observers);
    }

    static @Nullable Observer without(@Nullable Observer present, Observer removed) {
        List<Observer> observers = listOf(present);
        observers.remove(removed);
        return of(observers);
    }

    private static List<Observer> listOf(@Nullable Observer observer) {
        if (observer instanceof Observers several) {
            return new ArrayList<>(Arrays.asList(several.all));
        }
        return observer == null ? new ArrayList<>() : new ArrayList<>(List.of(observer));
    }

    @Override
    public void workgroupStarted(Workgroup workgroup) {
        for (Observer observer : all) {
            observer.workgroupStarted(workgroup);
        }
    }

    @Override
    public void hostWroteLds(Workgroup workgroup, int offset, int length) {
        for (Observer observer : all) {
            observer.hostWroteLds(workgroup, offset, length);
        }
    }

    @Override
    public void beforeInstruction(Wavefront wave, Site site) {
        for (Observer observer : all) {
            observer.beforeInstruction(wave, site);
        }
    }

    @Override
    public void memoryAccess(Wavefront wave, Site site, MemoryAccess access) {
        for (Observer observer : all) {
            observer.memoryAccess(wave, site, access);
        }
    }

    @Override
    public void waitForCounters(Wavefront wave, Site site, int vmcnt, int lgkmcnt) {
        for (Observer observer : all) {
            observer.waitForCounters(wave, site, vmcnt, lgkmcnt);
        }
    }

    @Override
    public void afterInstruction(Wavefront wave, Site site) {
        for (Observer observer : all) {
            observer.afterInstruction(wave, site);
        }
    }

    @Override
    public void barrierReleased(Workgroup workgroup) {
        for (Observer observer : all) {
            observer.barrierReleased(workgroup);
        }
    }

    @Override
    public void workgroupEnded(Workgroup workgroup) {
        for (Observer observer : all) {
            observer.workgroupEnded(workgroup);
        }
    }
}
