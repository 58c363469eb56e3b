// Mingle for C++17 and later: owner types over mingle.h, with no exceptions or RTTI.
// MIT OR Apache-2.0.
//
// Each method is the C function of the same name, which mingle.h documents. For the few that have
// no method, pass World::Handle() and an owner's Id() to the C function.
#pragma once

#include "mingle/face.hpp"
#include "mingle/goals.hpp"
#include "mingle/names.hpp"
#include "mingle/owners.hpp"
#include "mingle/places.hpp"
#include "mingle/result.hpp"
#include "mingle/world.hpp"
