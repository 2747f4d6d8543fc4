code-not-read = Váš kód se nepodařilo načíst z { $place }. { $cause }
code-not-saved = Váš kód nelze uložit do { $place }. Než toto okno zavřete, zkopírujte si ho jinam. { $cause }
code-damaged = Váš uložený kód byl poškozený a nešel načíst. Zůstal zachován jako { $place }.
code-newer = Váš kód uložil novější Shadowgap a tento ho neumí načíst. Zůstal zachován jako { $place }.
