#pragma once

#include "CoreMinimal.h"
#include "Library/MingleCore.h"
#include "UObject/Object.h"

class AActor;
class FDataValidationContext;

DECLARE_LOG_CATEGORY_EXTERN(LogMingle, Log, All);

namespace Mingle
{
/** Why the library refused the call that has just returned Status, in the words of the Details panel. */
FString Explain(MingleStatus Status);

/** Logs something that a designer must change, under the actor's name in the Outliner. */
void Warn(const AActor* Subject, const FString& Problem);

/** Whether a call succeeded. If not, logs "Subject: Failure: the library's reason". */
bool Succeeded(MingleStatus Status, const AActor* Subject, const TCHAR* Failure);

FString NameOf(const AActor* Actor);

#if WITH_EDITOR
/** Shows an actor's problems in the editor, and adds them to the result of its parent class. */
EDataValidationResult Validate(const AActor& Actor, EDataValidationResult Inherited, const TArray<FString>& Problems,
	FDataValidationContext& Context);
#endif
}
