package io.github.cdna4j.core.internal;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method that ordinary data seldom reaches. A vector loop computes both sides of every branch, so it leaves
 * such a method out, and hands over to the plain loop when a lane needs it.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Rare {}
