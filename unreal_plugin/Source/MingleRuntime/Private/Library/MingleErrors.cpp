#include "Library/MingleErrors.h"

#include "GameFramework/Actor.h"

#if WITH_EDITOR
#include "Misc/DataValidation.h"
#endif

FString Mingle::Explain(MingleStatus Status)
{
	if (Status == MINGLE_STATUS_ALREADY_MEMBER)
	{
		// The library's words have only ids.
		return TEXT("it belongs to another group, which it must leave first");
	}
	FString Reason = UTF8_TO_TCHAR(mingle_last_error());
	if (Status == MINGLE_STATUS_INVALID)
	{
		Reason.ReplaceInline(TEXT("_"), TEXT(" "));
		Reason += TEXT(" (any lengths here are in metres)");
	}
	return Reason;
}

void Mingle::Warn(const AActor* Subject, const FString& Problem)
{
	UE_LOG(LogMingle, Warning, TEXT("%s: %s"), Subject ? *NameOf(Subject) : TEXT("Mingle"), *Problem);
}

bool Mingle::Succeeded(MingleStatus Status, const AActor* Subject, const TCHAR* Failure)
{
	// The call that poisoned the world has been logged, and the rest would only bury it.
	if (Status != MINGLE_STATUS_OK && Status != MINGLE_STATUS_POISONED)
	{
		Warn(Subject, FString::Printf(TEXT("%s: %s."), Failure, *Explain(Status)));
	}
	return Status == MINGLE_STATUS_OK;
}

FString Mingle::NameOf(const AActor* Actor)
{
	return Actor ? Actor->GetActorNameOrLabel() : FString(TEXT("None"));
}

#if WITH_EDITOR
EDataValidationResult Mingle::Validate(const AActor& Actor, EDataValidationResult Inherited,
	const TArray<FString>& Problems, FDataValidationContext& Context)
{
	for (const FString& Problem : Problems)
	{
		Context.AddError(FText::FromString(FString::Printf(TEXT("%s: %s"), *NameOf(&Actor), *Problem)));
	}
	const bool bValid = Problems.IsEmpty() && Inherited != EDataValidationResult::Invalid;
	return bValid ? EDataValidationResult::Valid : EDataValidationResult::Invalid;
}
#endif
