#pragma once

#include "CoreMinimal.h"
#include "Session/MingleSavedParts.h"

/** Keeps the routines. Those who follow one that is replaced start the new one. */
class FMingleRoutines : public FMingleSavedParts
{
public:
	using FMingleSavedParts::FMingleSavedParts;

private:
	virtual TArray<FPart> List() const override { return ListWith(mingle_get_routines); }
	virtual void Replace(AMingleDirectingActor* Actor, uint64 OldId, uint64 NewId) override;
};
