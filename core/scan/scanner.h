#pragma once

#include "core/scan/scan.h"

namespace pasapas {

/// Reads the puzzles of photos, screenshots and PDFs. It loads the plugin when the first one comes.
class Scanner {
    Q_DECLARE_TR_FUNCTIONS(Scanner)

public:
    static constexpr int megapixelLimit = 64;
    static constexpr int byteLimit = 100'000'000;
    static constexpr int pageLimit = 20;

    struct Result {
        std::vector<Scan> scans{};
        Wording problem{}; ///< Why there are none.
        QImage picture{};  ///< If it could be seen at all: for a PDF, its first page.
    };

    /// The bytes of a file.
    static Result read(const QByteArray& bytes, const std::stop_token& stop = {});
    static Result read(const QImage& picture, const std::stop_token& stop = {});
    /// The grid within four corners, whatever it holds.
    static Result read(const QImage& picture, const QPolygonF& corners, const std::stop_token& stop = {});

    static QString noPuzzle();
    static QString unreadMarks();

private:
    static Result readPdf(const QByteArray& bytes, const std::stop_token& stop);
    static QString damaged();
    static QString tooLarge();
    static QString noPlugin();
};

} // namespace pasapas
