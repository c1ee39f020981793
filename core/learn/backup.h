#pragma once

#include "core/game/stored_file.h"
#include "core/learn/progress.h"

#include <stop_token>

namespace pasapas {

/// The games and the progress in one file, as docs/reference/saved-files.md describes it. All of this may run on any
/// thread.
class Backup {
    Q_DECLARE_TR_FUNCTIONS(Backup)

public:
    static constexpr StoredFile::Format format{QLatin1String("pasapas-backup"), 1};

    struct Outcome {
        Wording problem{};
        int games = 0;                      ///< Those written, or those that were new.
        int skipped = 0;                    ///< Those that could not be read.
        std::optional<Progress> progress{}; ///< What a restore found, for the caller to merge.
    };

    static Outcome write(const QString& path, const QString& gamesFolder, const Progress& progress,
                         const std::stop_token& stop = {});
    /// A game that is there already is replaced only by the same game played further. If the two have parted ways,
    /// both are kept.
    static Outcome restore(const QString& path, const QString& gamesFolder, const std::stop_token& stop = {});
};

} // namespace pasapas
