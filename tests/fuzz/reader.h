#pragma once

#include <QByteArray>

namespace pasapas::test {

/// Reads any bytes, and returns whether all that was read can be told, played, saved and written so that it reads back.
bool survivesReading(const QByteArray& bytes);
/// The same for a chain: it is refused with a place and a cause, or judged and told, and never strikes a right digit.
bool survivesJudging(const QByteArray& bytes);

} // namespace pasapas::test
