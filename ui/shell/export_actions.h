#pragma once

#include "ui/shell/exporter.h"

#include <QObject>

namespace pasapas {

class Pages;
class Session;

struct WindowActions;

/// Carries out Copy, Export, Save a copy and Print on what the page showing is about.
class ExportActions : public QObject {
    Q_OBJECT

public:
    ExportActions(const WindowActions& actions, Pages& pages, Settings& settings, Session& session);

private:
    /// Whether the puzzle can be written at all, and in that format. If not, they say so.
    bool sound();
    bool suits(Format format);
    bool copy(Format format);
    /// Says what the format has left out, if anything, after the sentence that says what was done.
    void tellLosses(Format format, const Wording& done);
    void report(const Exporter::Result& result);

    Pages& pages_;
    Settings& settings_;
    Exporter exporter_;
};

} // namespace pasapas
