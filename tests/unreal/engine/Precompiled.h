// What is compiled once for every file. Parsing these templates' instances is most of the cost of a small file.
#include "CoreMinimal.h"

namespace StandIn
{
inline void InstantiateCommonTemplates(TArray<FString>& Texts, TArray<FName>& Names, TArray<FVector>& Points)
{
	Texts = TArray<FString>(Texts);
	Names = TArray<FName>(Names);
	Points = TArray<FVector>(Points);
	Texts.Add(FString::Printf(TEXT("%s %d"), *Texts[0], 0));
	Points.Add(FVector(Points[0]));
	TFunction<void()> Task = [] {};
	TFunction<void(UObject*)> Script = [](UObject*) {};
}
}
