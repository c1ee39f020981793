#pragma once

// What the file of a kind is written with.
#include "core/board/kinds/kinds.h"
#include "core/board/lowering.h"
#include "core/board/partial_grid.h"
#include "core/board/sketch.h"

namespace pasapas::kinds {
using Hue = Paint::Name;
}

// Marks a sentence for lupdate. This layer has no Qt to define it.
#define QT_TRANSLATE_NOOP(context, text) text
