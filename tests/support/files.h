#pragma once

#include <QString>

namespace pasapas::test {

/// While it lives, no file can grow beyond that size, as on a full disk.
class FullDisk {
public:
    static bool possible();

    explicit FullDisk(int bytes);
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk();

private:
    std::uint64_t before_ = 0;
};

QByteArray readFile(const QString& path);
void writeFile(const QString& path, const QByteArray& bytes);

} // namespace pasapas::test
