package io.github.cdna4j.generator;

import java.util.Map;
import java.util.Set;

/**
 * A part of a {@link LaneProgram} that has a loop of its own. Values go from one pass to a later one in numbered spills.
 *
 * @param nodes those that it needs, each after its inputs
 * @param reloads those of them that it takes from a spill
 * @param spills those that it leaves in one
 * @param outputs those of the program's results, flag and escaping lanes that it delivers
 */
record Pass(Set<Node> nodes, Map<Node, Integer> reloads, Map<Node, Integer> spills, Set<Node> outputs) {}
