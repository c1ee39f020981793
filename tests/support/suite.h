#pragma once

#include <QTest>

namespace pasapas::test {

bool registerTest(const char* file, QObject* (*make)());

/// How many random cases to try. The sanitizers make each some twenty times slower, and need only a sample.
constexpr int cases(int usual)
{
    return PASAPAS_SANITIZED != 0 ? (usual + 4) / 5 : usual;
}

} // namespace pasapas::test

/// Lets the suite's program run a class by the name of its file: `core_tests walk_test [QTEST OPTIONS]`.
#define PASAPAS_TEST(Class)                                                                                            \
    [[maybe_unused]] const bool registered##Class =                                                                    \
        pasapas::test::registerTest(__FILE__, [] { return static_cast<QObject*>(new (Class)); });
