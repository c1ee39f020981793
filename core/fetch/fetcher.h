#pragma once

#include "core/fetch/download_plugin.h"
#include "core/formats/reading.h"

namespace pasapas {

/// Fetches the puzzle of a short link from SudokuPad, which is all that the programs use the network for. Whoever calls
/// it has asked the player first. It loads the plugin when it is first needed.
class Fetcher {
    Q_DECLARE_TR_FUNCTIONS(Fetcher)

public:
    /// For tests: `http://127.0.0.1:PORT` takes SudokuPad's place. With any other value nothing is fetched.
    static constexpr auto standInVariable = "PASAPAS_STAND_IN";

    /// Why this copy can fetch nothing. Empty if it can.
    static Wording obstacle();
    /// Waits for the reply. An error has no line, and never a short link's id.
    static Reading fetch(const QString& id, const std::stop_token& stop = {}, const DownloadLimits& limits = {});
    /// Where that would ask. It is empty for what is no id, and if the stand-in is not on the loopback address.
    static QUrl addressOf(const QString& id);

private:
    static Wording failureOf(const Download& download, const QString& id, const DownloadLimits& limits);
    static QString cannotFetch();
};

} // namespace pasapas
