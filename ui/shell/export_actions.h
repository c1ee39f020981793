#pragma once

#include "ui/shell/exporter.h"

#include <QObject>

namespace pasapas {

class ActionTable;
class Page;
class Pages;
class Session;

/// Carries out Copy, Export, Save a copy and Print on what the page showing is about.
class ExportActions : public QObject {
    Q_OBJECT

public:
    ExportActions(Pages& pages, Settings& settings, Session& session);

    void declareActions(ActionTable& actions);

private:
    Page& page() const;
    /// Whether the puzzle can be written at all, and in that format. If not, they say so.
    bool sound() const;
    bool suits(Format format) const;
    bool copy(Format format) const;
    void copyAs(Format format) const;
    void exportAs(Format format);
    void exportTree(Exporter::Result (Exporter::*write)(const Exporter::Picture&));
    void save();
    void print();
    /// Says what the format has left out, if anything, after the sentence that says what was done.
    void tellLosses(Format format, const Wording& done) const;
    void report(const Exporter::Result& result) const;

    Pages& pages_;
    Settings& settings_;
    Session& session_;
    Exporter exporter_;
};

} // namespace pasapas
