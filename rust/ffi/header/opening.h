/*
 * Mingle: social virtual humans for game engines. MIT OR Apache-2.0.
 * Made by `cargo xtask header` from rust/ffi. Do not edit.
 *
 * Units     Metres, seconds and degrees. Space is right-handed with Z up; angles run from +x
 *           toward +y.
 * Errors    A call returns MINGLE_STATUS_OK, which is 0, or has changed nothing, its outputs
 *           included. mingle_last_error() then names the cause.
 * Pointers  A pointer is valid for the type and count that go with it, and an output overlaps
 *           no other argument. Null is refused, unless a comment allows it or the count is 0.
 *           Text is UTF-8 and ends in a zero. Mingle copies what it keeps.
 * Growth    Structs gain fields at their end. Start each one that has a struct_size from its
 *           _default() function, and pass sizeof the struct wherever a call takes an item_size.
 *           Enumerations gain values: ignore those that you do not know.
 * Lists     A call that fills a list takes a capacity, in items, and sets *count. If the list is
 *           longer it returns MINGLE_STATUS_BUFFER_TOO_SMALL, and only sets *count to the length.
 * Threads   Any thread may use a world. Calls that take a const world may overlap each other;
 *           any other overlap returns MINGLE_STATUS_BUSY. Worlds share nothing.
 */

#ifndef MINGLE_H
#define MINGLE_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>
